// The renderer puts the #version line in front, for OpenGL or OpenGL ES.
in vec4 texelAndPlace;
in vec4 colour;
flat in vec3 tileAndFlag;

uniform sampler2D atlas;
uniform vec4 borderColour;

out vec4 fragment;

void main() {
    // Multisampling shades points just outside a face, which must not reach into the next tile.
    vec4 texel = texture(atlas, (tileAndFlag.xy + clamp(texelAndPlace.xy, 0.001, 0.999)) / 16.0);
    // Holes are black, so dividing by alpha undoes their share of a mipmap's average.
    vec3 lit = texel.rgb / max(texel.a, 0.01) * colour.rgb;

    // Chunk borders run across the faces that look up.
    vec2 pixelsToBorder = (8.0 - abs(texelAndPlace.zw - 8.0)) / max(fwidth(texelAndPlace.zw), 1e-6);
    float border = clamp(1.6 - min(pixelsToBorder.x, pixelsToBorder.y), 0.0, 1.0) * tileAndFlag.z * borderColour.a;

    if (texel.a < 0.3) {
        discard;
    }
    fragment = vec4(mix(lit, borderColour.rgb, border), 1.0) * colour.a;
}
