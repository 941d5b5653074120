import { announceSuccess } from '../../session/notice-store';
import { phrases, type TextName } from '../languages/phrases';

/** Shows a word of success above the form, in whichever language it then has. */
export function say(name: TextName): void {
  announceSuccess(phrases[name][0]);
}
