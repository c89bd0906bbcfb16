/* Stands in for a mouse. `list` writes down its other arguments, and `spawn` starts a child that
   sleeps, and then sleeps too. */
#include <process.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

int main(int count, char **arguments) {
    if (strcmp(arguments[1], "list") == 0) {
        FILE *file = fopen("arguments.txt", "w");
        for (int index = 2; index < count; index++) fprintf(file, "%s\n", arguments[index]);
        return fclose(file);
    }
    if (strcmp(arguments[1], "spawn") == 0) _spawnl(_P_NOWAIT, "probe.exe", "probe.exe", "sleep", NULL);
    Sleep(INFINITE);
}
