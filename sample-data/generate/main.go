// Command generate writes the sample ledger to the file that it is given.
package main

import (
	"bytes"
	"encoding/csv"
	"log"
	"os"
	"time"

	sampledata "luzheng/sample-data"
)

// randomSeed is one with which two units tie for the most cases on 2026-07-23, so that the sample shows a tie.
const randomSeed = 40

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: generate FILE")
	}
	file, err := generate(randomSeed)
	if err == nil {
		err = os.WriteFile(os.Args[1], file, 0o600)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func generate(seed uint64) ([]byte, error) {
	w, err := readWorld()
	if err != nil {
		return nil, err
	}
	now, err := time.Parse("2006-01-02T15:04", sampledata.Today)
	if err != nil {
		return nil, err
	}
	file := bytes.NewBufferString("\ufeff") // without the mark, Excel reads the file as GBK
	err = csv.NewWriter(file).WriteAll(draw(w, seed, now))
	return file.Bytes(), err
}
