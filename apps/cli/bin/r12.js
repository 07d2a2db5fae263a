#!/usr/bin/env node
import '@r12/cli/main';
