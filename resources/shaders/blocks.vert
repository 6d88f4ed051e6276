// The renderer puts the #version line in front, for OpenGL or OpenGL ES.
in vec3 vertexPosition;
in vec4 vertexTexel;
in vec4 vertexColour;

uniform mat4 mvp;

out vec4 texelAndPlace;
out vec4 colour;
flat out vec3 tileAndFlag;

void main() {
    vec4 bytes = floor(vertexTexel * 255.0 + 0.5);
    texelAndPlace = vec4(bytes.xy / 128.0, vertexPosition.xz);
    tileAndFlag = vec3(mod(bytes.z, 16.0), floor(bytes.z / 16.0), bytes.w);
    colour = vertexColour;
    gl_Position = mvp * vec4(vertexPosition, 1.0);
}
