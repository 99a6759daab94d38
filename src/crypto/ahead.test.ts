import { afterEach, describe, expect, it } from 'vitest';
import { checkAhead, setChecker, type Check } from './ahead';
import { hash } from './hash';
import { signerFrom, verify } from './signing';

afterEach(() => setChecker(undefined));

const [ann, ben] = await Promise.all(['ann', 'ben'].map((name) => signerFrom(hash(name))));

async function checkedAhead(answers: boolean[], signature?: Uint8Array): Promise<Check> {
  const check: Check = {
    key: ann.key,
    statement: ['move', 1],
    signature: signature ?? (await ann.sign(['move', 1])),
  };
  setChecker(async () => answers);
  checkAhead(() => [check]);
  return check;
}

describe('a signature that was checked ahead', () => {
  it('is not checked again', async () => {
    const { signature } = await checkedAhead([true], new Uint8Array(64).fill(7));
    expect(await verify(ann.key, ['move', 1], signature)).toBe(true);
  });

  it('counts for no other key or statement', async () => {
    expect(await verify(ben.key, ['move', 1], (await checkedAhead([true])).signature)).toBe(false);
    expect(await verify(ann.key, ['move', 2], (await checkedAhead([true])).signature)).toBe(false);
    expect(await verify(ann.key, ['move', 1, 1], (await checkedAhead([true])).signature)).toBe(false);
  });

  it.each([[[false]], [[]]])('is checked here if the answer was %j', async (answers) => {
    const [genuine, forged] = [
      await checkedAhead(answers),
      await checkedAhead(answers, await ben.sign(['move', 1])),
    ];
    expect(await verify(ann.key, ['move', 1], genuine.signature)).toBe(true);
    expect(await verify(ann.key, ['move', 1], forged.signature)).toBe(false);
  });
});
