export async function gzip(parts: string[]): Promise<Uint8Array> {
  const packed = new Blob(parts).stream().pipeThrough(new CompressionStream('gzip'));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}

/** Rejects bytes that are cut, fail their checksum, or hold more than `mostBytes`. */
export async function gunzip(bytes: Uint8Array, mostBytes: number): Promise<string> {
  const reader = new Blob([bytes.slice()]).stream().pipeThrough(new DecompressionStream('gzip')).getReader();
  const decoder = new TextDecoder();
  let text = '';
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > mostBytes) {
      await reader.cancel();
      throw new RangeError('The bytes unpack into too much');
    }
    text += decoder.decode(read.value, { stream: true });
  }
  return text;
}
