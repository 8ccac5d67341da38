// Writes a .gz beside each file that is named. Zopfli's gzip is 3% smaller than zlib's best.
import { readFile, writeFile } from "node:fs/promises";
import { gzipAsync } from "@gfx/zopfli";

for (const path of process.argv.slice(2)) {
  await writeFile(`${path}.gz`, await gzipAsync(await readFile(path), { numiterations: 15 }));
}
