// Writes the figure of the C tests as a glTF file, for the raylib example to load: `write_figure FOLDER`.
// Each bone carries one triangle, and the clip "Idle" sways the spine.
#include "../c/figure.h"

enum {
    VERTICES = 3 * FIGURE_BONES
};

static struct {
    float positions[VERTICES][3];
    uint8_t joints[VERTICES][4];
    float weights[VERTICES][4];
    float times[2], sway[2][4];
} data = {.times = {0, 1}, .sway = {{0, 0, 0, 1}, {0, 0.05f, 0, 0.99875f}}};

static void fill_mesh(void) {
    for (int vertex = 0; vertex < VERTICES; vertex++) {
        float *position = data.positions[vertex];
        for (int bone = vertex / 3; bone >= 0; bone = figure_bones[bone].parent) {
            position[0] += figure_bones[bone].rest.position.x;
            position[1] += figure_bones[bone].rest.position.y;
            position[2] += figure_bones[bone].rest.position.z;
        }
        position[vertex % 3] += vertex % 3 < 2 ? 0.1f : 0;
        data.joints[vertex][0] = (uint8_t)(vertex / 3);
        data.weights[vertex][0] = 1;
    }
}

static void write_nodes(FILE *file) {
    for (int bone = 0; bone < FIGURE_BONES; bone++) {
        const DmnVec3 at = figure_bones[bone].rest.position;
        const char *separator = ", \"children\": [";
        fprintf(file, "{\"name\": \"%s\", \"translation\": [%g, %g, %g]", figure_bones[bone].name, at.x, at.y,
                at.z);
        for (int child = 0; child < FIGURE_BONES; child++) {
            if (figure_bones[child].parent == bone) {
                fprintf(file, "%s%d", separator, child);
                separator = ", ";
            }
        }
        fputs(separator[2] == '\0' ? "]},\n" : "},\n", file);
    }
}

static void write_accessor(FILE *file, const void *first, int component, int count, const char *type) {
    fprintf(
        file,
        "%s{\"bufferView\": 0, \"byteOffset\": %d, \"componentType\": %d, \"count\": %d, \"type\": \"%s\"}",
        first == (const void *)&data ? "" : ",\n", (int)((const char *)first - (const char *)&data),
        component, count, type);
}

static void write_json(FILE *file) {
    const int bytes = 5121, floats = 5126;
    fputs("{\"asset\": {\"version\": \"2.0\"}, \"nodes\": [", file);
    write_nodes(file);
    fputs("{\"name\": \"Armature\", \"children\": [0]},", file);
    fputs("{\"mesh\": 0, \"skin\": 0}], \"skins\": [{\"joints\": [0", file);
    for (int bone = 1; bone < FIGURE_BONES; bone++) {
        fprintf(file, ", %d", bone);
    }
    fputs("]}], \"accessors\": [", file);
    write_accessor(file, data.positions, floats, VERTICES, "VEC3");
    write_accessor(file, data.joints, bytes, VERTICES, "VEC4");
    write_accessor(file, data.weights, floats, VERTICES, "VEC4");
    write_accessor(file, data.times, floats, 2, "SCALAR");
    write_accessor(file, data.sway, floats, 2, "VEC4");
    fprintf(file,
            "], \"meshes\": [{\"primitives\": [{\"attributes\": {\"POSITION\": 0, \"JOINTS_0\": 1, "
            "\"WEIGHTS_0\": 2}}]}],"
            "\"animations\": [{\"name\": \"Idle\", \"samplers\": [{\"input\": 3, \"output\": 4}],"
            "\"channels\": [{\"sampler\": 0, \"target\": {\"node\": 1, \"path\": \"rotation\"}}]}],"
            "\"bufferViews\": [{\"buffer\": 0, \"byteLength\": %d}],"
            "\"buffers\": [{\"uri\": \"figure.bin\", \"byteLength\": %d}]}\n",
            (int)sizeof data, (int)sizeof data);
}

static FILE *create(const char *folder, const char *name) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return fopen(path, "wb");
}

int main(int count, char **arguments) {
    FILE *json = count == 2 ? create(arguments[1], "figure.gltf") : NULL;
    FILE *binary = json ? create(arguments[1], "figure.bin") : NULL;
    if (!binary) {
        return 1;
    }
    fill_mesh();
    write_json(json);
    fwrite(&data, sizeof data, 1, binary);
    return fclose(json) != 0 || fclose(binary) != 0;
}
