// Prints the size of a large backup, and how long a browser takes to check it, restore it and make it again.
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { checksumOf } from '../../src/engine/log/file';
import { range } from '../../src/engine/lists';
import { digestOf } from '../../src/session/transfer/backup';
import { dossierSchema } from '../../src/session/transfer/dossier';
import { pack, unpack } from '../../src/session/transfer/packing';
import { openFile } from '../e2e/support/files';
import { expect, test } from '../e2e/support/phones';
import { button } from '../e2e/support/table';

const MATCHES = Number(process.env.PARLOUR_MATCHES ?? 2000);
const PATIENT = { timeout: 3_600_000 };

/** Copies of one whole match under other ids. Each is packed alone, so they are no smaller than real ones. */
async function largeBackup() {
  const sample = JSON.parse(readFileSync('test/fixtures/files-1/backup.json', 'utf8'));
  const dossiers = await Promise.all(sample.matches.map((packed) => unpack(dossierSchema, packed)));
  const { summary, ...rest } = dossiers.find(({ reel }) => reel);
  const matches = [];
  for (const index of range(MATCHES)) {
    const id = index.toString(16).padStart(64, '0');
    matches.push(await pack({ ...rest, summary: { ...summary, id } }));
  }
  console.log(`${MATCHES} matches of ${summary.entries} entries`);
  return JSON.stringify({
    ...sample,
    matches,
    checksum: checksumOf({ ...sample, matches: matches.map(digestOf) }),
  });
}

async function timed(label: string, work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  console.log(`${label}: ${((performance.now() - start) / 1000).toFixed(1)} s`);
}

test('a large backup', async ({ newPhone }, info) => {
  test.setTimeout(0);
  const path = info.outputPath('backup.json');
  writeFileSync(path, await largeBackup());
  console.log(`Size: ${(statSync(path).size / 2 ** 20).toFixed(1)} MB`);
  const page = await newPhone();
  const count = `${MATCHES.toLocaleString('en-GB')} matches`;
  await timed('Check', async () => expect(await openFile(page, path)).toContainText(count, PATIENT));
  const sheet = page.getByRole('dialog');
  await timed('Restore', async () => {
    await button(page, 'Restore').tap();
    await expect(sheet).toContainText(`${count} added`, PATIENT);
  });
  await button(page, 'Close').tap();
  await timed('Back up', async () => {
    await button(page, 'Save a backup').tap();
    await expect(sheet).toContainText(count, PATIENT);
  });
});
