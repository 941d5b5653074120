import punycode from 'punycode.js';
import { apostrophes, plainCharacters } from './characters';

/** What to tell someone whose text `readAddress` refuses. */
export const addressAdvice = 'Enter an address such as name@example.com.';

/** For a field that takes an address. `type="email"` would rewrite it, and judge it by other rules. */
export const addressInput = {
  type: 'text',
  inputMode: 'email',
  autoCapitalize: 'none',
  autoCorrect: 'off',
  spellCheck: false,
} as const;

const atom = /[\w!#$%&'*+/=?^`{|}~-]+/.source;
const label = /[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?/.source;
const deliverable = new RegExp(`^${atom}(?:\\.${atom})*@(?:${label}\\.)+(?=[a-z].)${label}$`);

/** An address that is newly entered, in its stored form. Missing if no mail could reach it. */
export function readAddress(typed: string): string | undefined {
  const address = readKnownAddress(typed);
  return address.length <= 254 && deliverable.test(address) ? address : undefined;
}

/** The stored form of what someone typed to name an address that exists. It refuses nothing. */
export function readKnownAddress(typed: string): string {
  const bare = plainCharacters(typed.replace(apostrophes, "'"))
    .trim()
    .replace(/^<(.*)>$/, '$1')
    .replace(/^mailto:/i, '');
  return storedAddress(bare);
}

/**
 * The form in which an address is stored, compared and sent: lower case, with an `xn--` domain. It
 * mends no typing, so a verified address never becomes that of another mailbox.
 */
export function storedAddress(address: string): string {
  const [mailbox, domain] = split(address.trim());
  return mailbox.toLowerCase() + asciiDomain(domain);
}

/** The form in which an address is shown: lower case, with its domain in its own script. */
export function displayAddress(address: string): string {
  const [mailbox, domain] = split(storedAddress(address));
  return mailbox + unicodeDomain(domain);
}

export function sameAddress(one: string, other: string): boolean {
  return storedAddress(one) === storedAddress(other);
}

/** The first part includes the `@`. Text without one has no domain. */
function split(address: string): [mailbox: string, domain: string] {
  const end = address.lastIndexOf('@') + 1 || address.length;
  return [address.slice(0, end), address.slice(end)];
}

// `URL` knows which spellings of a name are one domain. It would also read a port, path or escape.
function asciiDomain(domain: string): string {
  if (/^[ -~]*$|[^\w.\P{ASCII}-]/u.test(domain)) return domain.toLowerCase();
  try {
    return new URL(`http://${domain}`).hostname;
  } catch {
    return domain.toLowerCase();
  }
}

function unicodeDomain(domain: string): string {
  if (!domain.includes('xn--')) return domain;
  try {
    const unicode = punycode.toUnicode(domain);
    return asciiDomain(unicode) === domain ? unicode : domain;
  } catch {
    return domain;
  }
}
