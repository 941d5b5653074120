import { useEffect, useState } from 'react';

/** The value once it has stopped changing, so that typing makes one call and not one a key. */
export function useSettled<Value extends string | number>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), 250);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
