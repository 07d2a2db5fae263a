/** Where a release goes and with which token, read as the Hub's own clients read them. No message shows a token. */
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '@r12/custody';

const HUB = 'https://huggingface.co';
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const NAME_PART = /^\w([\w.-]{0,94}\w)?$/;

export function parseEndpoint(given = process.env.HF_ENDPOINT || HUB): string {
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash)
    throw new InputError('The endpoint must be a URL such as https://HOST, with no password or query in it.');
  if (url.protocol === 'http:' && !LOOPBACK.test(url.hostname))
    throw new InputError(
      'The endpoint must use https unless it is on this machine, or the token would travel in the clear.',
    );
  return url.href.replace(/\/+$/, '');
}

export function parseRepository(given: string): string {
  const name = given.trim();
  const parts = name.split('/');
  if (parts.length === 2 && parts.every((part) => NAME_PART.test(part)) && !/--|\.\.|\.git$/.test(name))
    return name;
  throw new InputError(
    '--repo must be OWNER/NAME. Each part has up to 96 letters, digits, "_", "-" and ".", with "-" and "." only singly and inside.',
  );
}

export function readToken(): string {
  const { HF_TOKEN, HF_TOKEN_PATH, HF_HOME, XDG_CACHE_HOME } = process.env;
  const home = HF_HOME || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'huggingface');
  const file = (HF_TOKEN_PATH || join(home, 'token')).replace(/^~(?=\/)/, homedir);
  if (!HF_TOKEN && !existsSync(file))
    throw new InputError(`Publishing needs a token with write access. Set HF_TOKEN, or save it in ${file}.`);
  const token = (HF_TOKEN || readFileSync(file, 'utf8')).trim();
  if (/^hf_[!-~]+$/.test(token)) return token;
  throw new InputError(
    `${HF_TOKEN ? 'HF_TOKEN' : file} should hold one token, which starts with hf_, as UTF-8 text.`,
  );
}
