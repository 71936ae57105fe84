#!/usr/bin/env node
import { launch } from './launch.js';

await launch('pagedrop', process.argv.slice(2));
