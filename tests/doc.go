// Package tests puts the built program through crashes, bad disks and bad input, from outside. It runs on Linux.
// docs/development.md lists the tests and their long forms.
package tests
