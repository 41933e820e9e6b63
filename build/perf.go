package main

var perfTasks = []task{}
