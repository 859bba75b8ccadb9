import { expect, it, vi } from 'vitest';
import { patiently } from './patient-fs';
import { diskError } from './testing/faulty-disk';

it('waits a second or two for a refusal to pass, and not again for one that did not', () => {
  const wait = vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
  const waited = () => wait.mock.calls.reduce((total, [, , , ms]) => total + ms!, 0);
  const refuse = (code: string) => () =>
    patiently('save', () => {
      throw diskError(code);
    });
  expect(refuse('ENOSPC')).toThrow('ENOSPC');
  expect(waited()).toBe(0);
  expect(refuse('EPERM')).toThrow('EPERM');
  expect(refuse('EPERM')).toThrow('EPERM');
  expect(waited()).toBe(1500);
  patiently('save', () => {});
  expect(refuse('EACCES')).toThrow('EACCES');
  expect(waited()).toBe(3000);
});
