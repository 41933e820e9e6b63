package service

var evalMethods = []Method{}
