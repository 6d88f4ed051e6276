// The renderer puts the #version line in front, for OpenGL or OpenGL ES.
in vec3 vertexPosition;
in vec4 vertexTexel;
in vec4 vertexColour;

uniform mat4 mvp;

out vec4 texelAndPlace;
out vec4 colour;
// The tile's column and row, whether chunk borders show, and whether the chunk is unloaded.
flat out vec4 tileAndFlags;

void main() {
    vec4 bytes = floor(vertexTexel * 255.0 + 0.5);
    texelAndPlace = vec4(bytes.xy / 128.0, vertexPosition.xz);
    // The user's tiles lie to the right of ours.
    float column = mod(bytes.z, 16.0) + floor(bytes.w / 4.0) * 16.0;
    tileAndFlags = vec4(column, floor(bytes.z / 16.0), mod(bytes.w, 2.0), mod(floor(bytes.w / 2.0), 2.0));
    colour = vertexColour;
    gl_Position = mvp * vec4(vertexPosition, 1.0);
}
