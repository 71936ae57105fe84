import { ActionIcon, useComputedColorScheme, useMantineColorScheme } from '@mantine/core';
import { Languages, Moon, Sun } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { chooseLanguage } from '../../app/i18n.ts';

export function Preferences() {
  const { t, i18n } = useTranslation();
  const { setColorScheme } = useMantineColorScheme();
  const otherScheme = useComputedColorScheme() === 'dark' ? 'light' : 'dark';
  const [language, name] =
    i18n.language === 'en' ? (['zh-CN', '简体中文'] as const) : (['en', 'English'] as const);
  const switchScheme = t(`session.switchTo.${otherScheme}`);
  return (
    <>
      <ActionIcon lang={language} aria-label={name} title={name} onClick={() => chooseLanguage(language)}>
        <Languages />
      </ActionIcon>
      <ActionIcon aria-label={switchScheme} title={switchScheme} onClick={() => setColorScheme(otherScheme)}>
        {otherScheme === 'dark' ? <Moon /> : <Sun />}
      </ActionIcon>
    </>
  );
}
