/**
 * wasm-bindgen ends each of some hundred import names in a hash, which gzip can do nothing with.
 * A padded number of the same length does the name's job, and no offset in the wasm moves.
 * @param {string} script
 * @param {Buffer} wasm
 */
export function withPlainNames(script, wasm) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(wasm)));
  const names = imports.map(({ name }) => name).filter((name) => /_[0-9a-f]{16}$/.test(name));
  const renamed = { script, wasm: Buffer.from(wasm) };
  for (const [index, name] of names.entries()) {
    const plain = index.toString(36).padStart(name.length, "_");
    renamed.wasm.write(plain, renamed.wasm.indexOf(name));
    renamed.script = renamed.script.replaceAll(name, plain);
  }
  return renamed;
}
