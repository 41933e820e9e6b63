package service

var reportMethods = []Method{}
