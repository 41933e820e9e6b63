// Package sampledata holds the files of the sample workspace. Every case, person and company in them is invented.
package sampledata

import "embed"

//go:generate go run ./generate 案件台账.csv

// Today is the sample workspace's fixed clock, shortly after the ledger's last case.
const Today = "2026-07-24T17:30"

// Files are the tables to import.
//
//go:embed *.csv
var Files embed.FS
