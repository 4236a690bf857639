// Takes away the built-ins that the judge's Node 16.13 lacks, so that a program which needs one fails
// here as it would there. The lists come from comparing the names in Node 16.13 and Node 26. They
// leave out what no solution has a use for, such as networking.
const IteratorPrototype = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
const TypedArrayPrototype = Object.getPrototypeOf(Int8Array.prototype);

const NEWER_NAMES = [
  [globalThis, "structuredClone Iterator Float16Array Blob ReadableStream TextDecoderStream crypto navigator"],
  [Array, "fromAsync"],
  [Array.prototype, "findLast findLastIndex toReversed toSorted toSpliced with"],
  [TypedArrayPrototype, "findLast findLastIndex toReversed toSorted with"],
  [ArrayBuffer.prototype, "resize transfer transferToFixedLength"],
  [IteratorPrototype, "drop every filter find flatMap forEach map reduce some take toArray"],
  [Set.prototype, "difference intersection isDisjointFrom isSubsetOf isSupersetOf symmetricDifference union"],
  [Map.prototype, "getOrInsert getOrInsertComputed"],
  [WeakMap.prototype, "getOrInsert getOrInsertComputed"],
  [Map, "groupBy"],
  [Object, "groupBy"],
  [Promise, "try withResolvers"],
  [RegExp, "escape"],
  [String.prototype, "isWellFormed toWellFormed"],
];
for (const [owner, names] of NEWER_NAMES) {
  for (const name of names.split(" ")) delete owner[name];
}

// Node 17 added a way to read lines with promises. The check knows this failure by the words "is not",
// as it knows "is not a function" and "is not defined".
const Module = require("module");
const load = Module.prototype.require;
Module.prototype.require = function (name) {
  if (name === "readline/promises" || name === "node:readline/promises") {
    throw new Error(`${name} is not a module of Node 16`);
  }
  return load.call(this, name);
};
