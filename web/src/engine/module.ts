// The engine, which the page holds packed, compiled once for all workers.

async function compile(): Promise<WebAssembly.Module> {
  const holder = document.getElementById("engine");
  const characters = atob(holder?.textContent ?? "");
  holder?.remove();
  const packed = new Uint8Array(characters.length);
  for (let index = 0; index < packed.length; index++) {
    packed[index] = characters.charCodeAt(index);
  }
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

export const engineModule = compile();
