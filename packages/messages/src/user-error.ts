// The one kind of error that is the user's to fix. Any other error is a bug of ours.
import { printable } from './printable.ts';

/** Its message is whole sentences that name the file, the line, the cause and the fix. */
export class UserError extends Error {
  override readonly name: string = 'UserError';
}

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder. Check the path',
  ENOTDIR: 'part of the path is a file, not a folder. Check the path',
  EEXIST: 'part of the path is a file, not a folder. Check the path',
  EISDIR: 'it is a folder. Name a file',
  EACCES: 'permission is denied. Check its permissions, or use another path',
  EPERM: 'permission is denied. Check its permissions, or use another path',
  EBUSY: 'another program has it open. Close it there (in Excel, say), or use another name',
  EROFS: 'the disk is read-only. Use another path',
  ENOSPC: 'the disk is full. Free some space, or use another disk',
  EDQUOT: 'the disk quota is used up. Free some space, or use another disk',
  EFBIG: 'the file is as large as the system allows. Use another disk, or raise the limit',
  ENAMETOOLONG: 'the name is too long. Use a shorter one',
  ELOOP: 'its links go round in a circle. Check the path',
};

/** The code of a system error, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** What was thrown, as text. */
export function errorText(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Puts a failed file operation into words: `Cannot read a.txt: it is a folder. Name a file.` */
export function fileError(action: 'read' | 'write', path: string, cause: unknown): UserError {
  if (cause instanceof UserError) return cause;
  const reason = FILE_FAULTS[errorCode(cause) ?? ''] ?? printable(errorText(cause));
  return new UserError(`Cannot ${action} ${printable(path)}: ${reason}.`, { cause });
}
