/** `figure` writes a number as the language does. */
export function fileSize(bytes: number, figure: (number: number) => string): string {
  const inUnits = (unit: number): string => figure(Math.round((10 * bytes) / unit) / 10);
  if (bytes >= 2 ** 30) return `${inUnits(2 ** 30)} GB`;
  return bytes >= 2 ** 20 ? `${inUnits(2 ** 20)} MB` : `${Math.ceil(bytes / 1024)} KB`;
}
