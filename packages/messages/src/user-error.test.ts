// A failed file operation, and a wrong option of the library, are put into words.
import { expect, test } from 'vitest';
import { checkOptionNames, checkType, checkValue, fileError, wholeNumbers } from './index.ts';

test('a file that another program holds is to be closed', () => {
  const busy = Object.assign(new Error('EBUSY: resource busy or locked'), { code: 'EBUSY' });
  expect(fileError('write', 'results.csv', busy).message).toMatch(
    /^Cannot write results.csv: .*Close it.*Excel/,
  );
});

test.each([
  [() => checkOptionNames({ minlength: 3 }, ['seed', 'minLength']), 'Did you mean "minLength"?'],
  [() => checkOptionNames(null, ['seed']), 'Give the options as an object'],
  [() => checkValue('games', '5', wholeNumbers(1, 1000)), 'whole number from 1 to 1,000'],
  [() => checkType('solo', 'yes', 'boolean'), 'must be true or false'],
])('refuses a wrong option: %#', (check, message) => {
  expect(check).toThrow(message);
});
