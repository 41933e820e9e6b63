package main

var warehouseTasks = []task{}
