import { concat } from './bytes';

export async function gzip(parts: BlobPart[]): Promise<Uint8Array> {
  const packed = new Blob(parts).stream().pipeThrough(new CompressionStream('gzip'));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}

/** Rejects bytes that are cut, fail their checksum, or hold more than `mostBytes`. */
export async function gunzipBytes(bytes: Uint8Array, mostBytes: number): Promise<Uint8Array> {
  const reader = new Blob([bytes.slice()]).stream().pipeThrough(new DecompressionStream('gzip')).getReader();
  const parts: Uint8Array[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > mostBytes) {
      await reader.cancel();
      throw new RangeError('The bytes unpack into too much');
    }
    parts.push(read.value);
  }
  return concat(...parts);
}

export async function gunzip(bytes: Uint8Array, mostBytes: number): Promise<string> {
  return new TextDecoder().decode(await gunzipBytes(bytes, mostBytes));
}
