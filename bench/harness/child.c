#include "child.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "require.h"

pid_t child_fork(void)
{
    fflush(stdout);
    pid_t parent = getpid(), pid = fork();
    REQUIRE(pid >= 0, "cannot start a process");
    if (pid == 0 && (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != parent))
        _exit(1);
    return pid;
}

Child child_start(const char *const *command, char *const *environment, int stream)
{
    int ends[2];
    REQUIRE(pipe2(ends, O_CLOEXEC) == 0, "cannot open a pipe");
    pid_t pid = child_fork();
    if (pid == 0) {
        dup2(ends[1], stream);
        execvpe(command[0], (char *const *)command, environment);
        die("cannot run %s", command[0]);
    }
    close(ends[1]);
    return (Child){pid, fdopen(ends[0], "r")};
}

void child_stop(Child *child)
{
    kill(child->pid, SIGKILL);
    waitpid(child->pid, NULL, 0);
    if (child->output)
        fclose(child->output);
}
