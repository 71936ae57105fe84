import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import classes from './ui.module.css';

export type Tone = 'good' | 'bad' | 'warn' | 'info' | 'quiet';

export function Pill({
  tone = 'quiet',
  icon: Icon,
  children,
}: {
  tone?: Tone;
  icon?: LucideIcon;
  children: ReactNode;
}) {
  return (
    <span className={classes.pill} data-tone={tone}>
      {Icon && <Icon />}
      {children}
    </span>
  );
}
