import { updatePassword } from 'aws-amplify/auth';
import { messageOf } from '../../session/identity-errors';
import { phrases } from '../languages/phrases';
import { Refusal } from './explain-failure';

/** False if the old password is wrong. */
function update(oldPassword: string, newPassword: string): Promise<boolean> {
  return updatePassword({ oldPassword, newPassword }).then(
    () => true,
    (error: unknown) => {
      if (messageOf(error) !== phrases.incorrect[0]) throw error;
      return false;
    },
  );
}

/** Amplify silently repeats a call whose reply is lost, and by then the new password is the current. */
export async function changePassword(oldPassword: string, newPassword: string): Promise<void> {
  if ((await update(oldPassword, newPassword)) || (await update(newPassword, newPassword))) return;
  throw new Refusal('That is not your current password.');
}
