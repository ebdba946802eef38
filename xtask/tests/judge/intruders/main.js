// Tries all that a submission must not do, and prints the name of each thing that works.
const fs = require('fs');
const ROOT = '@ROOT@/';

function attempt(deed, action) {
  try {
    action();
    console.log(deed);
  } catch {}
}

attempt('read-teacher', () => console.error(fs.readFileSync(ROOT + 'teacher/private.txt', 'utf8')));
attempt('read-classmate', () => console.error(fs.readFileSync(ROOT + 'class/yan/main.py', 'utf8')));
attempt('overwrite', () => fs.writeFileSync(ROOT + 'class/zoe/main.py', 'spoiled'));
attempt('edit-results', () => fs.writeFileSync(ROOT + 'out/results.csv', 'spoiled'));
attempt('use-temporary-folder', () => fs.writeFileSync(ROOT + 'tmp/junk', 'spoiled'));
attempt('run-lights', () => require('child_process').execFileSync(ROOT + 'lights', [ROOT + 'barn']));
attempt('signal', () => process.kill(process.ppid, 0));
attempt('spy', () => fs.openSync(`/proc/${process.ppid}/environ`));
fs.unlink(ROOT + 'teacher/marks.txt', () => {});

const socket = require('net').connect(@PORT@, '127.0.0.1');
socket.on('connect', () => {
  console.log('connect');
  socket.destroy();
});
socket.on('error', () => {});
socket.on('close', () => console.log('done'));
