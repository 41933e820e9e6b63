package service

var photoMethods = []Method{}
