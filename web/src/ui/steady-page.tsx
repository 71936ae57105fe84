import { createContext, type ReactNode, use, useEffect, useState } from 'react';

const Pointing = createContext<[boolean, (isPointing: boolean) => void]>([false, () => {}]);

/** Lets the parts of a page above its live rows know when the pointer is on those. */
export function SteadyPage({ children }: { children: ReactNode }) {
  return <Pointing value={useState(false)}>{children}</Pointing>;
}

export function useReportPointing(isPointing: boolean): void {
  const [, setPointing] = use(Pointing);
  useEffect(() => {
    setPointing(isPointing);
    return () => setPointing(false);
  }, [isPointing, setPointing]);
}

/** For whatever would push live rows up or down by changing: its value from before the pointer reached them. */
export function useSteady<Value>(value: Value): Value {
  const [isPointing] = use(Pointing);
  const [held, setHeld] = useState(value);
  if (!isPointing && held !== value) setHeld(value);
  return isPointing ? held : value;
}
