import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findProgram, installFromDebian, runStep, say } from './programs.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** The path of a Chromium for the end-to-end tests, installed first if the machine has none. */
export function supplyChromium(): string {
  // Debian's package brings the libraries that it needs, and Playwright's download doesn't.
  const path = process.env.PAGEDROP_CHROMIUM || onPath() || fromDebian() || fromPlaywright();
  if (!path) throw new Error('Install Chromium, or set PAGEDROP_CHROMIUM to its path.');
  return path;
}

function onPath(): string | undefined {
  return NAMES.map((name) => findProgram(name)).find(Boolean);
}

function fromPlaywright(): string | undefined {
  const path = chromium.executablePath();
  if (existsSync(path)) return path;
  say("downloading Playwright's Chromium");
  try {
    runStep('playwright', ['install', '--no-shell', 'chromium'], { timeout: 300_000 });
    return path;
  } catch {
    say('that download failed');
    return undefined;
  }
}

function fromDebian(): string | undefined {
  return installFromDebian('chromium') ? onPath() : undefined;
}
