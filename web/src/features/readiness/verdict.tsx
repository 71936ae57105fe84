import { Check, CircleHelp, Minus, TriangleAlert, X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Pill } from '../../ui/pill.tsx';

const LOOKS = {
  pass: ['good', Check],
  warn: ['warn', TriangleAlert],
  fail: ['bad', X],
  skip: ['quiet', Minus],
  unknown: ['quiet', CircleHelp],
} as const;

export function Verdict({ result }: { result: keyof typeof LOOKS }) {
  const { t } = useTranslation();
  const [tone, icon] = LOOKS[result];
  return (
    <Pill tone={tone} icon={icon}>
      {t(`check.results.${result}`)}
    </Pill>
  );
}
