#!/usr/bin/env node
import '../dist/octavoc.js';
