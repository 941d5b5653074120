import { create } from 'zustand';

/** Why the customer is looking at the sign-in form, when that is not obvious. */
export interface SessionNotice {
  /** In English, as Cognito or Amplify words it. The widget chooses the text to show for it. */
  message: string;
  signedOut: boolean;
  /** Something has worked. Without it, the notice is a warning. */
  isSuccess?: boolean;
}

export const useNoticeStore = create<{ notice?: SessionNotice }>()(() => ({}));

export function setNotice(notice: SessionNotice | undefined): void {
  useNoticeStore.setState({ notice });
}

export function announceSuccess(message: string): void {
  setNotice({ message, signedOut: false, isSuccess: true });
}
