{ Loaded into a Pascal program's checked build. After GRIDLAB_SAMPLE_MS a child process sends the
  signal of a crash, at which the runtime prints the stack. }
unit GridlabProbe;

interface

implementation

uses BaseUnix;

var
  Delay, ErrorPlace: LongInt;
  Pause: TimeSpec;

begin
  Val(StrPas(FpGetEnv(PChar('GRIDLAB_SAMPLE_MS'))), Delay, ErrorPlace);
  if (ErrorPlace = 0) and (FpFork = 0) then
  begin
    Pause.tv_sec := 0;
    Pause.tv_nsec := Delay * 1000000;
    FpNanoSleep(@Pause, nil);
    WriteLn(StdErr, 'gridlab: sample');
    Flush(StdErr);
    FpKill(FpGetPPid, SIGSEGV);
    FpExit(0);
  end;
end.
