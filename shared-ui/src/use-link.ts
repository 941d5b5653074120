import { useHost, type NavigateOptions } from '@aerodeck/shared-domain/contract';
import type { ComponentProps } from 'react';

export interface LinkProps extends Omit<ComponentProps<'a'>, 'href'>, NavigateOptions {
  /** A path of the shop. */
  to: string;
}

/** The props of a real anchor that leaves plain clicks to the host, and all others to the browser. */
export function useLink({ to, replace, state, ...anchor }: LinkProps): ComponentProps<'a'> {
  const host = useHost();
  return {
    ...anchor,
    href: host.href(to),
    onClick(event) {
      anchor.onClick?.(event);
      const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
      if (event.defaultPrevented || modified || event.button !== 0 || anchor.target) return;
      event.preventDefault();
      if (replace || state) host.navigate(to, { replace, state });
      else host.navigate(to);
    },
    onPointerEnter(event) {
      anchor.onPointerEnter?.(event);
      host.prefetch(to);
    },
    onFocus(event) {
      anchor.onFocus?.(event);
      host.prefetch(to);
    },
  };
}
