// Unpacks what the build stored as deflated base64. In a gzipped page that is far smaller than plain base64.

export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

export function inflate(base64: string): Response {
  const { writable, readable } = new DecompressionStream("deflate");
  const writer = writable.getWriter();
  writer.write(bytesOf(base64));
  writer.close();
  return new Response(readable);
}
