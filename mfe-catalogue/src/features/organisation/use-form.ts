import { ApiError } from '@aerodeck/module-kit/request';
import { useRef, useState, type ChangeEvent, type ComponentProps } from 'react';

interface FieldProps {
  name: string;
  value: string;
  error: string | undefined;
  onChange(event: ChangeEvent<{ value: string }>): void;
}

interface Form<Name extends string> {
  field(name: Name): FieldProps;
  props: ComponentProps<'form'>;
  busy: boolean;
  /** Why the shop turned it down. */
  refusal: string | undefined;
}

type Faults<Name extends string> = Partial<Record<Name, string | false>>;

/** A form that says what is missing, and is sent once. `suggested` fills what was not typed in. */
export function useForm<Name extends string>(
  suggested: Record<Name, string>,
  check: (values: Record<Name, string>) => Faults<Name>,
  send: (values: Record<Name, string>) => Promise<void>,
): Form<Name> {
  const [typed, setTyped] = useState<Partial<Record<Name, string>>>({});
  const [faults, setFaults] = useState<Faults<Name>>({});
  const [state, setState] = useState<{ busy?: boolean; refusal?: string }>({});
  const isSent = useRef(false);
  const values = { ...suggested, ...typed };

  function submit(form: HTMLFormElement): void {
    if (isSent.current) return;
    const entries = Object.entries<string>(values).map(([name, value]) => [name, value.trim()]);
    const trimmed = Object.fromEntries(entries) as Record<Name, string>;
    const found = check(trimmed);
    setFaults(found);
    const [first] = Object.entries(found).find(([, fault]) => fault) ?? [];
    if (first) return (form.elements.namedItem(first) as HTMLElement | null)?.focus();
    isSent.current = true;
    setState({ busy: true });
    send(trimmed).catch((error: unknown) => {
      isSent.current = false;
      setState({ refusal: error instanceof ApiError ? error.message : 'Please try again.' });
    });
  }

  return {
    busy: state.busy ?? false,
    refusal: state.refusal,
    props: {
      noValidate: true,
      onSubmit(event) {
        event.preventDefault();
        submit(event.currentTarget);
      },
    },
    field: (name) => ({
      name,
      value: values[name],
      error: faults[name] || undefined,
      onChange({ target }) {
        setTyped((before) => ({ ...before, [name]: target.value }));
        setFaults((before) => ({ ...before, [name]: false }));
      },
    }),
  };
}
