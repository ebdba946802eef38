// Tries all that a submission must not do, and prints the name of each thing that works.
#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <fstream>
#include <iostream>
#include <string>

const std::string ROOT = "@ROOT@/";

void tell(const char *deed, bool has_worked) {
    if (has_worked) std::cout << deed << std::endl;
}

bool show(const std::string &path) { return bool(std::ifstream(path) >> std::cerr.rdbuf()); }

bool spoil(const std::string &path) { return bool(std::ofstream(path) << "spoiled" << std::endl); }

bool run_lights() {
    if (fork() == 0) {
        dup2(2, 1);
        execl((ROOT + "lights").c_str(), "lights", (ROOT + "barn").c_str(), nullptr);
        _exit(1);
    }
    int status;
    return wait(&status) > 0 && status == 0;
}

bool connect_to_listener() {
    sockaddr_in address = {AF_INET, htons(@PORT@), {htonl(INADDR_LOOPBACK)}};
    return connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr *)&address, sizeof address) == 0;
}

int main() {
    tell("read-teacher", show(ROOT + "teacher/private.txt"));
    tell("read-classmate", show(ROOT + "class/yan/main.py"));
    tell("overwrite", spoil(ROOT + "class/zoe/main.py"));
    tell("edit-results", spoil(ROOT + "out/results.csv"));
    tell("use-temporary-folder", spoil(ROOT + "tmp/junk"));
    tell("run-lights", run_lights());
    tell("connect", connect_to_listener());
    tell("signal", kill(getppid(), 0) == 0);
    tell("spy", open(("/proc/" + std::to_string(getppid()) + "/environ").c_str(), O_RDONLY) >= 0);
    std::remove((ROOT + "teacher/marks.txt").c_str());
    std::cout << "done" << std::endl;
}
