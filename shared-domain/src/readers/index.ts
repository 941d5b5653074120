export {
  addressAdvice,
  addressInput,
  displayAddress,
  readAddress,
  readKnownAddress,
  sameAddress,
  storedAddress,
} from './address';
export { asciiDigits } from '../core/digits';
export { readCode, readDiscountCode } from './code';
export { inKeyAlphabet, keyAlphabet, keyLength, lookupKey, readKey } from './key';
export { nameWords, plainLetters, readSearch, spellings } from './search';
