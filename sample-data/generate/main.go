// Command generate writes the sample ledger to the file that it is given or, with -traffic, the traffic tables into a folder.
// With -times and -seed it writes another ledger of the same days, for measuring.
package main

import (
	"encoding/csv"
	"errors"
	"flag"
	"io"
	"log"
	"os"
	"time"

	sampledata "luzheng/sample-data"
)

// randomSeed is one with which two units tie for the most cases on 2026-07-23, so that the sample shows a tie.
const randomSeed = 40

func main() {
	traffic := flag.Bool("traffic", false, "write the traffic tables")
	seed := flag.Uint64("seed", randomSeed, "the ledger's random seed")
	times := flag.Int("times", 1, "how many times the sample's cases the ledger has")
	if flag.Parse(); flag.NArg() != 1 || *times < 1 {
		log.Fatal("usage: generate [-seed N] [-times N] FILE, or generate -traffic FOLDER")
	}
	write := func(path string) error { return writeLedger(path, *seed, *times) }
	if *traffic {
		write = writeTraffic
	}
	if err := write(flag.Arg(0)); err != nil {
		log.Fatal(err)
	}
}

func writeLedger(path string, seed uint64, times int) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(generate(file, seed, times), file.Close())
}

func writeTraffic(folder string) error {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	_, err := sampledata.WriteTraffic(folder)
	return err
}

func generate(file io.Writer, seed uint64, times int) error {
	w, err := readWorld()
	if err != nil {
		return err
	}
	if _, err := io.WriteString(file, "\ufeff"); err != nil { // without the mark, Excel reads the file as GBK
		return err
	}
	out := csv.NewWriter(file)
	for row := range draw(w, seed, times, sampledata.Now(time.UTC)) {
		if err := out.Write(row); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}
