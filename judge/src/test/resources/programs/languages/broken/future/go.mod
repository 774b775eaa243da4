module future

go 1.999
