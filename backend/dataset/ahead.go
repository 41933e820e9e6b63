package dataset

import (
	"iter"
	"sync"
)

// ahead runs a sequence in a goroutine of its own, a few batches ahead of the caller. An error ends
// it. When the caller's loop is over, so is the goroutine.
func ahead[T any](items iter.Seq2[T, error]) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		batches, stop := make(chan []T, 4), make(chan struct{})
		var failure error
		var producer sync.WaitGroup
		producer.Go(func() {
			defer close(batches)
			failure = produce(items, batches, stop)
		})
		defer producer.Wait()
		defer close(stop)
		for batch := range batches {
			for _, item := range batch {
				if !yield(item, nil) {
					return
				}
			}
		}
		if failure != nil {
			var none T
			yield(none, failure)
		}
	}
}

const batchSize = 512

func produce[T any](items iter.Seq2[T, error], batches chan<- []T, stop <-chan struct{}) error {
	var batch []T
	send := func() bool {
		select {
		case batches <- batch:
			batch = make([]T, 0, batchSize)
			return true
		case <-stop:
			return false
		}
	}
	for item, err := range items {
		if err != nil {
			return err
		}
		if batch = append(batch, item); len(batch) == batchSize && !send() {
			return nil
		}
	}
	send()
	return nil
}
