import type { FormFault } from '../../engine/log/file';
import type { Problem } from '../../engine/log/verdict';

/** Why a file was not opened. Nothing has been stored. */
export type FileRefusal =
  | FormFault
  | { code: 'cutLog' }
  /** The named field is not what the signed log says. */
  | { code: 'altered'; field: string }
  /** The match is of a game, or by rules, that came after this release. */
  | { code: 'newerRules' }
  /** `name` is that of the player whom the problem concerns. */
  | { code: 'failedAudit'; problem: Problem; name: string | undefined }
  /** The browser would not hand the file over. */
  | { code: 'unreadable' };
