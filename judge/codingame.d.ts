// What shim.cjs gives a program, for checking the examples.
declare function readline(): string;
