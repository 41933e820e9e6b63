package service

var warehouseMethods = []Method{}
