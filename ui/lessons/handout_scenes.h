#pragma once

#include "ui/report/capture.h"
#include "ui/viewport/render/shown_blocks.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>

namespace tickscope::ui {

/// Texts by number. Most steps repeat most of the step before, so each text is kept once.
class HandoutParts {
public:
    int numberOf(const QString& text);
    int numberOf(const QJsonArray& array);
    QJsonArray all() const { return QJsonArray::fromStringList(m_texts); }

private:
    QHash<QString, int> m_numbers;
    QStringList m_texts;
};

/// Turns 3D scenes into what resources/report/handout_blocks.js and handout_marks.js draw.
class HandoutScenes {
public:
    explicit HandoutScenes(HandoutParts& parts) : m_parts(parts) {}

    /// For the scenes that follow. Returns the pose as the script takes it.
    QJsonObject lookFrom(const CameraPose& pose, const ViewOptions& options);
    /// An element for the script to draw in.
    QString htmlOf(const SceneContent& scene, std::span<const Note> notes, const QString& name);
    QByteArray quadTable() const { return m_table; }

private:
    QJsonArray placeOf(const Vec3& point) const;
    bool isNear(BlockPos pos) const;
    int numberOfQuad(std::span<const Vertex, 4> quad, BlockPos corner);
    QJsonArray quadRuns();
    QJsonArray lights();
    QJsonArray marksOf(const SceneContent& scene, std::span<const Note> notes) const;

    HandoutParts& m_parts;
    CameraPose m_pose;
    ViewOptions m_options;
    /// Places are counted from here, so that they fit in 16 bits.
    BlockPos m_origin;
    BlockBox m_near;
    ShownBlocks m_blocks;
    QHash<QByteArray, int> m_quads;
    QByteArray m_table;
};

} // namespace tickscope::ui
