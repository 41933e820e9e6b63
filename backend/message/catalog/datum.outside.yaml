request/outside: {zh: 来自其他程序，只读, en: "From another program, read-only"}
request/call: {zh: 调用, en: Call}
call/arguments: {zh: 参数, en: Arguments}
call/fault: {zh: 参数的问题, en: Fault in the arguments}
